"""The game server: routes and sockets -> live rooms -> tables and storage."""
