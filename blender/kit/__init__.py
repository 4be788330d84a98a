"""The felt kit that every picture is made with. Only `estudio` and `materiales` import bpy."""
