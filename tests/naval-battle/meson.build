scripts += [{'source': files('test-naval-guests.py')[0]}, {'source': files('test-naval-battle.py')[0]}]
