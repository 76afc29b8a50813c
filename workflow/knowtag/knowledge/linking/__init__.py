"""The links that users see. docs/linking.md describes the method.

The links behind the Entity features come from `knowtag.knowledge.linker`, and do not change when these do.
"""
