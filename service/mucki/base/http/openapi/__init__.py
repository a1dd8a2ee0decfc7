"""The OpenAPI document, made from the operations and their schemas, and the pages that show it."""
