"""From a request to a view and back: operations, input, problems, paging, limits and OpenAPI."""
