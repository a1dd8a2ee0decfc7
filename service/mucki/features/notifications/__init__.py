"""Webhooks and Web Push: posts the items of an account's feed to other servers, each at least once."""
