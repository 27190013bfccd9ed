"""The Django project: settings, routes and the server."""
