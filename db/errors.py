"""What can go wrong in storage."""


class StorageError(Exception):
    """The database cannot be used now; the message names the cause. Nothing was written."""


class ConflictError(Exception):
    """Another change came first: the revision moved on, or the place is taken. Nothing was written."""


class DeletedError(StorageError):
    """The player or game that a write belongs to was deleted meanwhile. Nothing was written."""
