"""WorldWise Wonders: geography games for one screen.

The public interface is the `worldwise-wonders` command and its JSON. Every module here is internal.
"""
