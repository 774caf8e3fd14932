fn main() {
    whichagent_words_compiler::compile();
}
