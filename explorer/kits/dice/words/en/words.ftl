told-throw = { $player } throws { $dice }.
told-lost = { $player } cannot move and loses the turn{ $cited }.
