"""The command line, the arena and the bot pipe. They speak English, whatever the site does."""
