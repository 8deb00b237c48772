"""Opinion flow (Cole): a crowd and the named cast as rows of one network."""
