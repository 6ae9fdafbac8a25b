from bot.games.lashtan.auctions import calls, hearing, questions, remarks, text
from bot.messages.auction_presenter import AuctionPresenter
from portside.games.lashtan.actions import Action
from portside.games.lashtan.state import View


class LashtanAuctions(AuctionPresenter[View, Action]):
    status = staticmethod(text.at_table)
    call = staticmethod(calls.call)
    choices = staticmethod(questions.choices)
    may_be_haggling = staticmethod(hearing.may_be_haggling)
    read = staticmethod(hearing.read)
    examples = staticmethod(text.examples)
    remark = staticmethod(remarks.closing_remark)
