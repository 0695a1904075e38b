"""`/mot` and `/durs`"""
