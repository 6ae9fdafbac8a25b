from bot.games.lashtan.auctions import controls, event_text, read_chat, text
from bot.messages.auction_presenter import AuctionPresenter
from portside.games.lashtan.actions import Action
from portside.games.lashtan.state import View


class LashtanAuctions(AuctionPresenter[View, Action]):
    status = staticmethod(text.at_table)
    cards = staticmethod(controls.cards)
    is_haggling = staticmethod(read_chat.is_haggling)
    read = staticmethod(read_chat.read)
    remark = staticmethod(event_text.closing_remark)
