"""How each language writes a date, where that is not Django's way: see FORMAT_MODULE_PATH."""
