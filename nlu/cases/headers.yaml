# What a sheet's columns may be called. Case, width, spaces, _ and - make no difference.
# A column with any other heading is a slot.
text: [text, utterance, sentence, query, question, example, message, input, phrase,
       句子, 文本, 语句, 語句, 语料, 語料, 例句, 问句, 問句, 问题, 問題, 问法, 問法, 说法, 說法, 话术, 話術, 指令, 输入, 輸入,
       用户输入, 用户说法, 用户问题, 用户问法, 用户语句, 文本内容, 文字, 内容, 內容, 原文, 原句]
intent: [intent, intent name, intention, label, class, category,
         意图, 意圖, 意图名称, 意圖名稱, 意图名, 意图标签, 意图类别, 用户意图, 标签, 標籤, 类别, 類別, 分类, 分類]
slots: [slots, 槽位, 词槽, 詞槽]   # a JSON object
decision: [decision, 决策, 決策]
tenant_id: [tenant id, tenant, 租户, 租戶]
session: [session, session id, 会话, 會話]
area: [request area]   # where the microphone is; a column called area is the slot
now: [now]
tags: [tags]
ignored: [id, "no", no., "#", index, note, notes, comment, comments, remark, remarks,
          序号, 序號, 编号, 編號, 备注, 備註, 说明, 說明]

# Where two headings fit one field, one of these is the field and the other a slot.
plain: [text, utterance, sentence, intent, 句子, 文本, 意图, 意圖]
