told-throw = { $player } throws { $dice }.
told-lost = { $player } has no legal move and loses the turn ({ $rule }).
