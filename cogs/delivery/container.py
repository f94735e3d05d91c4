"""The parts of delivery, made once and shared by the command cogs."""

from cogs.delivery.daily_threads import DailyThreads
from cogs.delivery.followers import Followers
from cogs.delivery.game_threads import GameThreads
from cogs.delivery.live_message import LiveMessages
from cogs.delivery.reminders import ReminderMessages
from cogs.delivery.visibility import Visibility
from cogs.dispatcher import Dispatcher


class Delivery:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher
        self.visibility = Visibility(dispatcher)
        self.live_messages = LiveMessages(dispatcher, self.visibility)
        self.game_threads = GameThreads(dispatcher, self.live_messages)
        self.followers = Followers(dispatcher, self.visibility)
        self.daily_threads = DailyThreads(dispatcher)
        self.reminders = ReminderMessages(dispatcher)
