from bot.messages.message import Button, Message, code
from bot.messages.scene import Scene
from portside.tables import clocks, lobby


def lobby_message(scene: Scene) -> Message:
    table, say = scene.table, scene.say
    if table.ending:
        return Message([say("lobby-closed", title=scene.title, expired=table.ending.value)])
    players, computers = table.game.players, lobby.computers(table)
    lines = [
        f"**{scene.title}**",
        say(f"{table.game_name}-pitch", **table.options),
        say("lobby-seated", names=[say.quote(name) for name in say.names]),
        say("lobby-seats", least=players[0], most=players[-1]),
        say(f"lobby-pace-{table.pace}"),
        say("lobby-closes", when=scene.when(clocks.closes_at(table))),
    ]
    buttons = [
        Button(say("button-join"), code("join", table.id), "primary"),
        Button(say("button-leave"), code("stand-up", table.id)),
        Button(say("button-add-computer"), code("computers", table.id, computers, computers + 1)),
        Button(say("button-start"), code("start", table.id), "success"),
        Button(say("button-learn"), code("rules", table.game_name, 0)),
    ]
    if computers:
        fewer = code("computers", table.id, computers, computers - 1)
        buttons.append(Button(say("button-remove-computer"), fewer))
    return Message(lines, buttons)
