"""What can go wrong in storage."""


class StorageError(Exception):
    """The database cannot be used now; the message names the cause. Nothing was written."""


class ConflictError(Exception):
    """Someone else got there first: the revision moved on, or the place is taken. Nothing was written."""
