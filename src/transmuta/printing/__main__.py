"""Reads an order as JSON and writes its PDF: how the server prints without stalling its tables."""

import json
import sys

from transmuta.files import rules_from_request
from transmuta.printing.document import print_and_play
from transmuta.printing.order import Order

if __name__ == "__main__":
    wanted = json.load(sys.stdin.buffer)
    order = Order(rules_from_request(wanted.pop("rules")), **wanted)
    sys.stdout.buffer.write(print_and_play(order))
