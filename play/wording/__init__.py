"""Every sentence that Python makes for a player, each passed whole through gettext."""
