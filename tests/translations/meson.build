scripts += {'source': files('test-translations.py')[0]}
