## Why someone is pinged, where the message does not already say. Each follows their mention.

ping =
    .turn = نوبت شماست.
    .called = در مزایده منتظر جواب شما هستیم.
    .asked = سر این میز منتظر جواب شما هستیم.
    .may-claim = فقط شما مانده‌اید. **اعلام برد** را بزنید.
    .joined = یک نفر سر میز شما نشست.
    .declined = یکی از کسانی که دعوت کردید الان نمی‌تواند بازی کند.
    .answered = درخواستتان بسته شد.
    .started = بازی‌تان شروع شد.
    .late = وقتتان تمام شد.
    .seat-lost = شما دیگر سر این میز نیستید.
    .moved = ترد بازی‌تان قفل یا پاک شد. بقیهٔ بازی را اینجا ادامه می‌دهیم.
    .ended = بازی‌تان تمام شد.
    .voided = این بازی دیگر حساب نمی‌شود.
ping-lobby-closed = این میز بسته شد.
