"""Signing in to somebody else's front end: OAuth 2.0 with PKCE, for apps that have no registration and no secret."""
