## Seats, proposals and the end of a game

button-agree = موافقم
button-agree-to-end = موافقم تمام شود
button-decline = مخالفم
button-play-on = ادامهٔ بازی
closing-demoted =
    .resigned = { $result } (تسلیم شد)
    .played-on = { $result } (تسلیم شد و رایانه به جایش بازی کرد)
    .left = { $result } (رتبهٔ پایین‌تر، چون صندلی ترک شد)
    .away = { $result } (رتبهٔ آخر، به‌خاطر غیبت)
    .stalled = { $result } (رتبهٔ پایین‌تر، چون بیشتر نوبت‌ها را بازی نکرد)
closing-assisted = حرکتی پس از دیدن نتیجه‌اش پس گرفته شد، پس این بازی در آمار نمی‌آید.
closing-forfeited = 🏆 یک نوبت 14 روز بازی نشد و برد به { $winners } رسید.
closing-played = 🏆 { $winners } { $winners_count ->
        [1] برنده شد!
       *[other] با هم برنده شدند!
    }
closing-resigned = 🏳️ { $resigned } تسلیم شد. { $winners } { $winners_count ->
        [1] برنده شد.
       *[other] با هم برنده شدند.
    } 🏆
closing-claimed = 🏆 بقیه رفتند یا غایب‌اند و { $winners } برنده شد.
closing-agreed = بازیکن‌ها بازی را بدون نتیجه تمام کردند. وضع بازی این بود:
closing-moderator = یکی از مدیران بازی را بدون نتیجه تمام کرد. وضع بازی این بود:
closing-deserted = همه رفتند و بازی تمام شد. وضع بازی این بود:
closing-expired = 14 روز کسی بازی نکرد و میز بسته شد. وضع بازی این بود:
closing-gone = کانال این بازی پاک شد و میز بسته شد. وضع بازی این بود:
closing-place = رتبهٔ { $place }: { $seat }، { $result }
closing-leavers = رتبهٔ آخر، به‌خاطر ترک بازی: { $names }
confirm-end = بازی همین حالا بدون نتیجه تمام شود؟ این کار برگشت ندارد.
confirm-end-won = بازی همین حالا تمام شود؟ بقیه رفته‌اند یا غایب‌اند، پس کسی که مانده برنده می‌شود. این کار برگشت ندارد.
notice-seat-lapsed = پیشنهاد صندلی { $letter } منتفی شد.
notice-seat-declined = پیشنهاد صندلی { $letter } رد شد.
notice-end-lapsed = پیشنهاد پایان بازی منتفی شد.
notice-end-declined = { $seat } می‌خواهد ادامه بدهد، پس بازی ادامه دارد.
proposal-needs = در انتظار موافقت: { $people }
proposal-seat-last = کسی که صندلی‌اش را بدهد نفر آخر می‌شود: { $holder }
proposal-seat = پیشنهاد شده { $newcomer } به جای { $seat } بنشیند.
proposal-end = 🏳️ بازی بدون نتیجه تمام شود؟ موافقان: { $seats }.
refused-newcomer-seated = او همین حالا سر این میز نشسته است.
refused-too-many-undos = این نوبت را { $limit } بار پس گرفته‌اید و دیگر نمی‌شود.
refused-sat-elsewhere = او پیش‌تر اینجا در جای { $seat } بازی کرده و فقط می‌تواند به همان صندلی برگردد.
refused-seat-is-held = این صندلی مال { $seat } است. فقط وقتی سه نوبت بازی نکند یا از سرور برود می‌شود آن را به دیگری داد.
refused-bots-cannot-play = ربات‌های دیگر نمی‌توانند سر میز بنشینند. اگر کسی را انتخاب نکنید، یکی از رایانه‌های خودم می‌نشیند.
