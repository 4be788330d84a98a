LIBRO: dict[str, str] = {}
