#include "toothless/club/base/typed_text.hpp"

#include "support/helpers.hpp"

namespace toothless::club {
namespace {

TEST(TypedText, ANameIsOneVisibleLine) {
  EXPECT_EQ(tidyName(" A\r\n\tB\u2028C\u00a0 D\x1b ", "a name", 30), "A B C D");
  EXPECT_EQ(tidyName("a\u202eb\u202c\u200bc", "a name", 30), "abc");
  EXPECT_EQ(tidyName("Zoe\u0308", "a name", 3), "Zo\u00eb");
  EXPECT_THAT(refusalOf([] { tidyName("\u200b \n", "a name", 30); }), HasSubstr("cannot be empty"));
  EXPECT_THAT(refusalOf([] { tidyName("abcd", "a name", 3); }), HasSubstr("at most 3 characters"));
}

TEST(TypedText, ANameKeepsWhatShapesItsLettersAndIsStillTheSameWithout) {
  for (const char* name :
       {"\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\u0dc1\u0dca\u200d\u0dbb\u0dd3",
        "Kai \U0001f469\u200d\U0001f4bb", "\u2764\ufe0f\u200d\U0001f525"})
    EXPECT_EQ(tidyName(name, "a name", 30), name);
  EXPECT_EQ(foldedName(tidyName("\u200cA\u200dnn \ufe0f", "a name", 30)), "ann");
  EXPECT_THAT(refusalOf([] { tidyName("\u200d \u200c", "a name", 30); }),
              HasSubstr("cannot be empty"));
}

TEST(TypedText, NamesThatDifferInCaseOrWidthAreTheSame) {
  EXPECT_EQ(foldedName("STRA\u1e9eE \u00c4"), foldedName("strasse \u00e4"));
  EXPECT_EQ(foldedName("\uff21b"), "ab");
  EXPECT_NE(foldedName("a"), foldedName("\u00e4"));
}

TEST(TypedText, AMessageKeepsItsLinesAndEmoji) {
  EXPECT_EQ(tidyMessage("one\r\n\n\n two\a", 300), "one\ntwo");
  EXPECT_EQ(tidyMessage("\U0001F3F3\ufe0f\u200d\U0001F308", 300),
            "\U0001F3F3\ufe0f\u200d\U0001F308");
}

}  // namespace
}  // namespace toothless::club
