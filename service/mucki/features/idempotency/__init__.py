"""A request that is repeated with its Idempotency-Key does nothing again."""
