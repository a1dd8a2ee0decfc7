"""Mucki Maulwurf: the rules as a library, and a server to play them on."""
