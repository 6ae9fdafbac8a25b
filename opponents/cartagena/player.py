from games.cartagena.actions import Action, Back, Forward
from games.cartagena.tunnel import ahead, behind, crowd_of
from games.cartagena.view import View, legal_actions
from opponents.opponent import Level


def choose(view: View, level: Level, seconds: float) -> Action:
    crowd = crowd_of(view.pirates)

    def gain(action: Action) -> float:
        match action:
            case Forward(space, symbol):
                return ahead(view.track, crowd, space, symbol) - 1.1 * space
            case Back(space) if target := behind(crowd, space):
                return crowd[target] + (target - space) / 4 - 50
        return -49

    return max(legal_actions(view), key=gain)
