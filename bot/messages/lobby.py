"""The message on which people sit down and start."""

from bot.messages.message import Button, Message, code
from bot.messages.table_view import TableView
from portside.games.seats import Seat
from portside.tables import clocks, lobby


def lobby_message(table_view: TableView) -> Message:
    table, say, setup = table_view.table, table_view.say, table_view.table.setup
    if table.ending:
        return Message([say("lobby-closed", title=table_view.title, expired=table.ending.value)])
    players, computers = table_view.presenter.game.players, lobby.computers(table)
    lines = [
        f"**{table_view.title}**",
        say(f"{setup.game}-pitch", **setup.options),
        say("lobby-seated", names=[say.quote(name) for name in say.names]),
        say("lobby-seats", least=players[0], most=players[-1]),
        say("lobby-rated" if table.rated else "lobby-casual"),
        say(f"lobby-pace-{setup.pace}"),
        *([say("lobby-dms")] if _has_secret_hands(table_view) else ()),
        say("lobby-closes", when=table_view.when(clocks.closes_at(table))),
    ]
    buttons = [
        Button(say("button-join"), code("join", table.id), "primary"),
        Button(say("button-leave"), code("stand-up", table.id)),
        Button(say("button-add-computer"), code("computers", table.id, computers, computers + 1)),
        Button(say("button-start"), code("start", table.id), "success"),
        Button(say("button-learn"), code("rules", setup.game, 0)),
    ]
    if computers:
        fewer = code("computers", table.id, computers, computers - 1)
        buttons.append(Button(say("button-remove-computer"), fewer))
    else:
        label = say("button-make-casual" if table.rated else "button-make-rated")
        buttons.append(Button(label, code("rated", table.id, int(not table.rated))))
    return Message(lines, buttons)


def _has_secret_hands(table_view: TableView) -> bool:
    presenter, game = table_view.presenter, table_view.presenter.game
    options = game.options.model_validate(table_view.table.setup.options)
    sample = game.set_up(options, game.players[0], seed="")
    return presenter.hand(game.view(sample, Seat.A), table_view.say) is not None
