"""The baseline for a class. What the first socket sends goes to all the others, and each of them
is answered with the last such message. It reads and stores nothing."""

import streamlit as st
from starlette.routing import WebSocketRoute

sockets, latest = [], [""]


async def relay(socket):
    await socket.accept()
    sockets.append(socket)
    async for text in socket.iter_text():
        if socket is sockets[0]:
            latest[0] = text
            for other in sockets[1:]:
                await other.send_text(text)
        else:
            await socket.send_text(latest[0])


app = st.App(lambda: None, routes=[WebSocketRoute("/api/class-socket", relay)])
