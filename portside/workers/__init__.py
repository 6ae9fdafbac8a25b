"""Work that runs apart from a request: tasks in the event loop, and jobs in other processes."""
