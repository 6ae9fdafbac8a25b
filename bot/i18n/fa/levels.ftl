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
choice-match = هم‌سطح شما: با نتایجتان تنظیم می‌شود تا بازی برابر باشد
