"""Routes that only our own page uses. Each module's `router` is mounted under /api/ui."""
