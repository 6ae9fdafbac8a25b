## Values inside a sentence

# These stand before the last item of a list such as $names_and or $ships_or.
list-and = {" "}and{" "}
list-or = {" "}or{" "}
decimal-mark = {"."}

space = { $number ->
        [37] boat
       *[other] { $number }
    }
cartagena-aboard = { $aboard } of 6 pirates in the boat
