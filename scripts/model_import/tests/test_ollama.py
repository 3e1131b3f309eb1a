import tempfile
import unittest
from pathlib import Path

import gguf

from model_import.ollama import hide_own_template


class OwnTemplateTest(unittest.TestCase):
    def test_a_file_loses_its_template_and_nothing_else(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "model.gguf"
            writer = gguf.GGUFWriter(path, "llama")
            writer.add_chat_template("{{ today }}")
            writer.add_name("kept")
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_tensors_to_file()
            writer.close()
            self.assertIn("tokenizer.chat_template", gguf.GGUFReader(path).fields)
            hide_own_template(path)
            fields = gguf.GGUFReader(path).fields
            self.assertNotIn("tokenizer.chat_template", fields)
            self.assertEqual(fields["general.name"].contents(), "kept")
