"""Scripts for maintainers: they make the AIs' tables and measure speed."""
