## Values inside a sentence

# These stand before the last item of a list such as $names_and or $ships_or.
list-and = {" "}ve{" "}
list-or = {" "}ya da{" "}
decimal-mark = {","}

space = { $number ->
        [37] filika
       *[other] { $number }
    }
cartagena-aboard = filikada { $aboard } korsan
