"""Web Push: a notice on a phone, through its browser maker's push service."""
