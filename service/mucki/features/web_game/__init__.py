"""Serves the files of the browser front end."""
