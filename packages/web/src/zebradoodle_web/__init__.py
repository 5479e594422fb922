"""The web app. It offers routes, and no Python API."""
