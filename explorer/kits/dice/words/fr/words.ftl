told-throw = { $player } lance { $dice }.
told-lost = { $player } n’a aucun coup permis et perd son tour{ $cited }.
