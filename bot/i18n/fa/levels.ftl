## The computers' levels, in a sentence

level-easy = آسان
level-two = سطح ۲
level-three = سطح ۳
level-normal = متوسط
level-five = سطح ۵
level-six = سطح ۶
level-seven = سطح ۷
level-hard = سخت

## As the choices of a command

choice-easy = سطح ۱ (آسان)
choice-2 = سطح ۲
choice-3 = سطح ۳
choice-normal = سطح ۴ (متوسط)
choice-5 = سطح ۵
choice-6 = سطح ۶
choice-7 = سطح ۷
choice-hard = سطح ۸ (سخت)
