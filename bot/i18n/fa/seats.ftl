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
closing-forfeited = 🏆 یکی از بازیکن‌ها 14 روز بازی نکرد، پس برد به { $winners_and } رسید.
closing-played = 🏆 { $winners_and } { $winners_count ->
        [1] برنده شد!
       *[other] با هم برنده شدند!
    }
closing-resigned = 🏳️ { $resigned } تسلیم شد. { $winners_and } { $winners_count ->
        [1] برنده شد.
       *[other] با هم برنده شدند.
    } 🏆
closing-claimed = 🏆 { $winners_and } برنده شد، چون بقیه رفته‌اند یا غایب‌اند.
closing-agreed = بازی با توافق بازیکن‌ها بدون نتیجه تمام شد. بازی تا اینجا پیش رفته بود:
closing-moderator = یکی از مدیران، این بازی را بدون نتیجه تمام کرد. بازی تا اینجا پیش رفته بود:
closing-deserted = همه رفتند و بازی تمام شد. بازی تا اینجا پیش رفته بود:
closing-expired = 14 روز کسی بازی نکرد و میز بسته شد. بازی تا اینجا پیش رفته بود:
closing-gone = کانال این بازی پاک شد و میز بسته شد. بازی تا اینجا پیش رفته بود:
closing-place = رتبهٔ { $place }: { $seat }، { $result }
closing-leavers = رتبهٔ آخر، به‌خاطر ترک بازی: { $names_and }
confirm-end = بازی همین حالا بدون نتیجه تمام شود؟ این کار برگشت ندارد.
confirm-end-won = بازی همین حالا تمام شود؟ بقیه رفته‌اند یا غایب‌اند، پس کسی که مانده برنده می‌شود. این کار برگشت ندارد.
notice-seat-lapsed = پیشنهاد عوض کردن بازیکن { $letter } منتفی شد.
notice-seat-declined = پیشنهاد عوض کردن بازیکن { $letter } رد شد.
notice-end-lapsed = پیشنهاد پایان بازی منتفی شد.
notice-end-declined = { $seat } موافق نبود، پس بازی ادامه دارد.
proposal-needs = در انتظار موافقت: { $people_and }
proposal-seat-last = { $holder }، اگر جایتان را به دیگری بدهید، نفر آخر می‌شوید.
proposal-seat = { $newcomer } به جای { $seat } بازی کند؟
proposal-end = 🏳️ بازی بدون نتیجه تمام شود؟ موافقان تا حالا: { $seats_and }.
refused-newcomer-seated = این بازیکن خودش سر همین میز است. کس دیگری را انتخاب کنید.
refused-too-many-undos = در این نوبت { $limit } بار حرکتتان را پس گرفته‌اید. بیشتر از این نمی‌شود.
refused-sat-elsewhere = این شخص قبلاً سر همین میز بازی کرده است و فقط می‌تواند سر جای قبلی‌اش برگردد. حالا { $seat } آنجا بازی می‌کند.
refused-seat-is-held = { $seat } هنوز در بازی است. فقط اگر سه نوبت پشت سر هم بازی نکند یا از سرور برود، می‌شود جایش را به دیگری داد. اگر عجله دارید، از مدیری که در این بازی نیست کمک بگیرید.
refused-bots-cannot-play = ربات‌های دیگر نمی‌توانند بازی کنند. اگر بازیکن تازه‌ای انتخاب نکنید، رایانه بازی می‌کند.
