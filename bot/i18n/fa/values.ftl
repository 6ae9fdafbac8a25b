## Values inside a sentence

# These stand before the last item of a list such as $names_and or $ships_or.
list-and = {" "}و{" "}
list-or = {" "}یا{" "}
decimal-mark = {"."}

space = { $number ->
        [37] قایق
       *[other] { $number }
    }
cartagena-aboard = { $aboard } دزد دریایی در قایق
