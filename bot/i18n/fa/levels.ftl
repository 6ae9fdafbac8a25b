## The computers' levels, in a sentence

level-easy = آسان
level-two = سطح 2
level-three = سطح 3
level-normal = متوسط
level-five = سطح 5
level-six = سطح 6
level-seven = سطح 7
level-hard = سخت

## As the choices of a command

choice-easy = سطح 1 (آسان)
choice-2 = سطح 2
choice-3 = سطح 3
choice-normal = سطح 4 (متوسط)
choice-5 = سطح 5
choice-6 = سطح 6
choice-7 = سطح 7
choice-hard = سطح 8 (سخت)
choice-match = هم‌سطح شما: با برد و باختتان تنظیم می‌شود

## Which level `match` has picked, and why

match-first = 🎯 بازی { $levels } سطح دارد و شما از **سطح { $level }** شروع می‌کنید. با برد بالا می‌روید و با باخت پایین می‌آیید.
match-why =
    .won = بار قبل رایانهٔ سطح { $level } را شکست دادید
    .lost = بار قبل به رایانهٔ سطح { $level } باختید
    .resigned = بار قبل در برابر رایانهٔ سطح { $level } تسلیم شدید، که باخت حساب می‌شود
    .mixed = بازی قبلی‌تان با رایانهٔ سطح { $level } نه برد حساب می‌شود، نه باخت
match-level =
    .up = 🎯 { $why }. از سطح { $before } به **سطح { $level }** می‌روید. بازی { $levels } سطح دارد.
    .down = 🎯 { $why }. از سطح { $before } به **سطح { $level }** برمی‌گردید. بازی { $levels } سطح دارد.
    .same = 🎯 { $why }. در **سطح { $level }** می‌مانید. بازی { $levels } سطح دارد.
