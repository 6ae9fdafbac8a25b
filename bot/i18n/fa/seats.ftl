## Seats, proposals and the end of a game

button-agree = موافقم
button-agree-to-end = موافقم تمام شود
button-decline = مخالفم
button-play-on = ادامهٔ بازی
closing-demoted =
    .resigned = { $result } (تسلیم شد)
    .played-on = { $result } (تسلیم شد و رایانه به جایش بازی کرد)
    .left = { $result } (رتبهٔ پایین‌تر، به‌خاطر ترک بازی)
    .away = { $result } (رتبهٔ آخر، به‌خاطر غیبت)
    .stalled = { $result } (رتبهٔ پایین‌تر، چون بیشتر نوبت‌ها را بازی نکرد)
closing-assisted = چون حرکتی پس گرفته شد، بازی در آمار حساب نمی‌شود.
closing-forfeited = 🏆 حریف 14 روز نوبتش را بازی نکرد و برد به { $winners_and } رسید.
closing-played = 🏆 { $winners_and } { $winners_count ->
        [1] برنده شد!
       *[other] با هم برنده شدند!
    }
closing-resigned = 🏳️ { $resigned } تسلیم شد. { $winners_and } { $winners_count ->
        [1] برنده شد.
       *[other] با هم برنده شدند.
    } 🏆
closing-claimed = 🏆 بقیه سر میز نماندند و { $winners_and } برنده شد.
closing-agreed = بازیکن‌ها بازی را بدون نتیجه تمام کردند. وضع بازی این بود:
closing-moderator = یکی از مدیران بازی را بدون نتیجه تمام کرد. وضع بازی این بود:
closing-deserted = همه رفتند و بازی تمام شد. وضع بازی این بود:
closing-expired = 14 روز کسی بازی نکرد و میز بسته شد. وضع بازی این بود:
closing-gone = کانال این بازی پاک شد و میز بسته شد. وضع بازی این بود:
closing-place = رتبهٔ { $place }: { $seat }، { $result }
closing-leavers = رتبهٔ آخر، به‌خاطر ترک بازی: { $names_and }
confirm-end = بازی همین حالا بدون نتیجه تمام شود؟ این کار برگشت ندارد.
confirm-end-won = بازی همین حالا تمام شود؟ بقیه رفته‌اند یا غایب‌اند، پس کسی که مانده برنده می‌شود. این کار برگشت ندارد.
notice-seat-lapsed = پیشنهاد واگذاری صندلی { $letter } منتفی شد.
notice-seat-declined = پیشنهاد واگذاری صندلی { $letter } رد شد.
notice-end-lapsed = پیشنهاد پایان بازی منتفی شد.
notice-end-declined = { $seat } موافق نبود، پس بازی ادامه دارد.
proposal-needs = در انتظار موافقت: { $people_and }
proposal-seat-last = { $holder } با واگذاری صندلی‌اش نفر آخر می‌شود.
proposal-seat = { $newcomer } به جای { $seat } بنشیند؟
proposal-end = 🏳️ بازی بدون نتیجه تمام شود؟ موافق: { $seats_and }.
refused-newcomer-seated = این بازیکن خودش سر همین میز است. کس دیگری را انتخاب کنید.
refused-too-many-undos = در این نوبت { $limit } بار حرکتتان را پس گرفته‌اید. بیشتر از این نمی‌شود.
refused-sat-elsewhere = او قبلاً در صندلی { $seat } بازی کرده و فقط می‌تواند به همان صندلی برگردد.
refused-seat-is-held = این صندلی مال { $seat } است. فقط اگر او سه نوبت پشت سر هم بازی نکند یا از سرور برود، می‌شود جایش را به دیگری داد. اگر عجله دارید، از مدیری که در این بازی نیست کمک بگیرید.
refused-bots-cannot-play = ربات‌های دیگر نمی‌توانند بازی کنند. اسم بازیکن را خالی بگذارید تا رایانه بنشیند.
