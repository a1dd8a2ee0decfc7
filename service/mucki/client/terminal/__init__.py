"""The game in a terminal, behind `mucki play`. It knows only what the API tells any client."""
