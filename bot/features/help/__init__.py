"""`/start` and `/aide`"""
