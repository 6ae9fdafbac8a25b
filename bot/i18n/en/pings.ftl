## Why someone is pinged, where the message does not already say. Each follows their mention.

ping =
    .turn = It's your turn.
    .called = The auction is waiting for your answer.
    .asked = This table is waiting for your answer.
    .may-claim = You're the only player left, so you can tap **Take the win**.
    .joined = Someone has joined your table.
    .declined = Someone you invited can't play now.
    .answered = Your request is no longer open.
    .started = Your game has started.
    .late = Your time ran out.
    .seat-lost = You're no longer playing at this table.
    .moved = Your game's thread was locked or deleted, so we'll keep playing here.
    .ended = Your game is over.
    .voided = This game no longer counts.
ping-lobby-closed = This table has closed.
